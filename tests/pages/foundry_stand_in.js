// Runs in a page, and gives it as much of Foundry as the module uses. Rolls are built from their JSON, as Foundry builds them.

class Term {
    options = {};

    get dice() {
        const inner = [this.terms, this.rolls, this.roll, this.term, this.operands].flat().filter((part) => part instanceof Term);
        return inner.flatMap((part) => (part instanceof Die ? [part] : part.dice));
    }
}

class Die extends Term {
    static DENOMINATION = "d";
    getResultLabel = ({ result }) => String(result);
}

class FateDie extends Die {
    static DENOMINATION = "f";
    getResultLabel = ({ result }) => "-0+"[result + 1];
}

class Coin extends Die {
    static DENOMINATION = "c";
    getResultLabel = ({ result }) => "TH"[result];
}

class ForceDie extends Die {
    static DENOMINATION = "f";
    getResultLabel = ({ result }) => `<img src="force-${result}.png">`;
}

class StressDie extends Die {
    static DENOMINATION = "s";
}

class Roll extends Term {
    static fromJSON = (json) => JSON.parse(json, (_, value) => (value?.class ? revive(value) : value));
}

class DamageRoll extends Roll {}

const classes = { Die, FateDie, Coin, ForceDie, StressDie, Roll, DamageRoll };
const revive = (data) => Object.assign(new (classes[data.class] ?? Term)(), data);

const hooks = [];
const call = (name, ...values) => Promise.all(hooks.filter((hook) => hook.name === name).map((hook) => hook.listener(...values)));
const listen = (name, listener) => hooks.push({ name, listener });
const collection = (entries = {}) => new Map(Object.entries(entries));

const users = collection({ gm: { name: "Gamemaster", isGM: true }, ann: { name: "Ann", isGM: false } });
const [actors, tokens, tables, modules, settings, stored] = Array.from({ length: 6 }, () => collection());
const notices = [];
const notify = (text) => notices.push(text);

const game = {
    messages: [],
    users,
    actors,
    tables,
    modules,
    scenes: collection({ cave: { tokens } }),
    settings: {
        register: (module, key, setting) => settings.set(`${module}.${key}`, setting),
        get: (module, key) => stored.get(`${module}.${key}`) ?? settings.get(`${module}.${key}`).default,
        set(module, key, value) {
            stored.set(`${module}.${key}`, value);
            return settings.get(`${module}.${key}`)?.onChange(value);
        },
    },
};

const live = ({ rolls, ...fields }) => (rolls ? { ...fields, rolls: Roll.fromJSON(JSON.stringify(rolls)) } : fields);

/** What a test does in Foundry's place. */
const standIn = {
    call,
    notices,
    settings,
    tokens,

    /** Adds a message with no hook, like one that was there before the page loaded. */
    keep({ by = "ann", ...fields }) {
        const blank = { id: crypto.randomUUID(), timestamp: Date.now(), speaker: {}, whisper: [], blind: false, content: "", rolls: [], flags: {} };
        game.messages.push({ ...blank, author: users.get(by), ...live(fields) });
        return game.messages.at(-1);
    },

    create: (fields) => call("createChatMessage", standIn.keep(fields), {}, fields.by ?? "ann"),

    update({ id, ...fields }) {
        const message = game.messages.find((kept) => kept.id === id);
        return call("updateChatMessage", Object.assign(message, live(fields)));
    },
};

Object.assign(window, { standIn, game, Roll, Hooks: { on: listen, once: listen }, ui: { notifications: { info: notify, error: notify } } });
