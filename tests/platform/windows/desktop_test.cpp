#define CINTERFACE // So that the stand-in for SAPI needs only the methods that are called.

#include "platform/click_through.hpp"
#include "platform/desktop.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

#include "compat/catch.hpp"
#include "platform/portable.hpp"
#include "platform/windows/win32.hpp"

#include "compat/glfw.hpp"

#include <sapi.h>

#include <atomic>
#include <mutex>

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

extern "C" HWND glfwGetWin32Window(GLFWwindow* window); // NOLINT(readability-identifier-naming): GLFW's

namespace {

/// Wine takes requests for power but keeps none, so they are counted here: a bit for each kind.
std::atomic<unsigned>& power_requests() {
    static std::atomic<unsigned> kinds = 0;
    return kinds;
}

template <bool Wanted>
BOOL WINAPI change_request(HANDLE /*request*/, POWER_REQUEST_TYPE kind) {
    const unsigned bit = 1U << static_cast<unsigned>(kind);
    power_requests() = Wanted ? power_requests() | bit : power_requests() & ~bit;
    return TRUE;
}

/// Wine has no voice. While this lives, it is what SAPI's class makes.
class StandInVoice {
public:
    explicit StandInVoice(HRESULT outcome) : outcome_(outcome) {
        current() = this;
        CoInitializeEx(nullptr, COINIT_MULTITHREADED);
        REQUIRE(CoRegisterClassObject(CLSID_SpVoice, reinterpret_cast<IUnknown*>(&factory_),
                                      CLSCTX_INPROC_SERVER, REGCLS_MULTIPLEUSE, &registration_) == S_OK);
    }
    StandInVoice(const StandInVoice&) = delete;
    StandInVoice& operator=(const StandInVoice&) = delete;
    ~StandInVoice() {
        CoRevokeClassObject(registration_);
        CoUninitialize();
    }

    /// Each text on a line, after its flags.
    std::string spoken() {
        const std::scoped_lock lock{mutex_};
        return spoken_;
    }

private:
    static StandInVoice*& current() {
        static StandInVoice* voice =
            nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): C has no captures.
        return voice;
    }

    static HRESULT give(void* object, void** place) {
        *place = object;
        return S_OK;
    }

    IClassFactoryVtbl factory_methods_{
        .QueryInterface = [](IClassFactory* self, REFIID, void** place) { return give(self, place); },
        .AddRef = [](IClassFactory*) { return 1UL; },
        .Release = [](IClassFactory*) { return 1UL; },
        .CreateInstance = [](IClassFactory*, IUnknown*, REFIID,
                             void** place) { return give(&current()->voice_, place); }};
    ISpVoiceVtbl voice_methods_{
        .Release = [](ISpVoice*) { return 1UL; },
        .Speak =
            [](ISpVoice*, const WCHAR* text, DWORD flags, ULONG*) {
                const std::scoped_lock lock{current()->mutex_};
                current()->spoken_ += std::to_string(flags) + ' ' + narrowed(text ? text : L"") + '\n';
                return S_OK;
            },
        .GetStatus =
            [](ISpVoice*, SPVOICESTATUS* status, WCHAR**) {
                status->hrLastResult = current()->outcome_;
                return S_OK;
            },
        .WaitUntilDone = [](ISpVoice*, ULONG) { return current()->outcome_ == S_FALSE ? S_FALSE : S_OK; }};
    IClassFactory factory_{&factory_methods_};
    ISpVoice voice_{&voice_methods_};
    DWORD registration_ = 0;
    HRESULT outcome_; ///< S_FALSE if it never finishes.
    std::mutex mutex_;
    std::string spoken_;
};

void set_animations(bool on) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the value is given in place of an address.
    SystemParametersInfoW(SPI_SETCLIENTAREAANIMATION, 0, IntToPtr(on ? TRUE : FALSE), 0);
}

} // namespace

// These take the place of the two imports.
extern const decltype(&PowerSetRequest) set_request asm("__imp_PowerSetRequest") = change_request<true>;
extern const decltype(&PowerClearRequest)
    clear_request asm("__imp_PowerClearRequest") = change_request<false>;

TEST_CASE("Data is kept in the user's local folder") {
    const Variable own{"DIECAST_HOME", ""};
    const Variable local{"LOCALAPPDATA", R"(D:\Zoë)"};
    CHECK(data_folder().string() == R"(D:\Zoë\Diecast)");
    local.set("");
    CHECK(data_folder().string().ends_with(R"(\AppData\Local\Diecast)"));
}

TEST_CASE("A path is read as Explorer copies it") {
    const Variable profile{"USERPROFILE", R"(C:\Users\Zoë)"};
    CHECK(typed_path(R"("C:\old maps\inn.png")").string() == R"(C:\old maps\inn.png)");
    CHECK(typed_path(R"(~\inn.png)").string() == R"(C:\Users\Zoë\inn.png)");
}

TEST_CASE("The switch for animations is followed") {
    set_animations(false);
    const MotionSetting setting{[] {}};
    REQUIRE(setting.wait(45));
    CHECK(setting.reduced());
    set_animations(true);
    CHECK(soon([&] { return !setting.reduced(); }));
    set_animations(false);
    CHECK(soon([&] { return setting.reduced(); }));
}

TEST_CASE("The overlay takes neither the focus nor clicks, and is a window that OBS lists") {
    CHECK(has_display());
    CHECK_FALSE(click_through_obstacle());
    REQUIRE(glfwInit());
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_FLOATING, GLFW_TRUE);
    for (const int hint : {GLFW_VISIBLE, GLFW_DECORATED, GLFW_FOCUS_ON_SHOW})
        glfwWindowHint(hint, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(99, 99, "Overlay", nullptr, nullptr);
    REQUIRE(window);
    HWND native = glfwGetWin32Window(window);
    refuse_focus(window);
    CHECK(let_clicks_through(window));
    mark_as_overlay(window);
    glfwShowWindow(window);
    // OBS leaves out a window that is hidden, a child or a tool window.
    CHECK((GetWindowLongPtrW(native, GWL_STYLE) & (WS_VISIBLE | WS_CHILD)) == WS_VISIBLE);
    CHECK((GetWindowLongPtrW(native, GWL_EXSTYLE) & ~WS_EX_ACCEPTFILES) ==
          (WS_EX_TOPMOST | WS_EX_NOACTIVATE | WS_EX_LAYERED | WS_EX_TRANSPARENT));
    CHECK(GetLayeredWindowAttributes(native, nullptr, nullptr, nullptr));
    CHECK(let_clicks_through(window));
    glfwTerminate();
}

TEST_CASE("The display is kept on for as long as the hold lives") {
    {
        const ScreenSaverHold hold;
        CHECK(soon([] { return power_requests() == 0b11; }));
    }
    CHECK(power_requests() == 0);
}

TEST_CASE("Texts reach SAPI in order, and never as XML") {
    StandInVoice sapi{S_OK};
    Voice voice{[] {}};
    voice.say("<silence msec='9'/>");
    voice.say(exotic);
    const std::string flags = std::to_string(SPF_ASYNC | SPF_IS_NOT_XML) + ' ';
    CHECK(soon([&] { return sapi.spoken() == flags + "<silence msec='9'/>\n" + flags + exotic + '\n'; }));
    CHECK_FALSE(voice.take_problem());
}

TEST_CASE("A voice that fails is named") {
    const StandInVoice sapi{E_FAIL};
    std::atomic<bool> failed = false;
    Voice voice{[&] { failed = true; }};
    voice.say("7");
    REQUIRE(soon([&] { return failed.load(); }));
    CHECK_THAT(voice.take_problem().value_or(""), ContainsSubstring("Results cannot be spoken"));
}

TEST_CASE("A voice that never finishes is cut short at the end") {
    StandInVoice sapi{S_FALSE};
    {
        Voice voice{[] {}};
        voice.say("7");
        REQUIRE(soon([&] { return !sapi.spoken().empty(); }));
    }
    CHECK(sapi.spoken().ends_with(" 7\n" + std::to_string(SPF_PURGEBEFORESPEAK) + " \n"));
}

TEST_CASE_METHOD(Scratch, "A file that another program holds is left as it is") {
    save(note, "mine");
    const DWORD sharing = GENERATE(as<DWORD>{}, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE);
    const Handle editor = open_file(note, GENERIC_WRITE, sharing);
    CHECK(*rewrite_file(note, "mine", "ours") == Rewrite::conflict);
    CHECK(replace_file(note, [](const Sink& sink) { sink("ours"); }).error().message ==
          "another program has it open");
    CHECK(bytes_of(note) == "mine");
    CHECK(names().size() == 1);
}

TEST_CASE("A device is written to, not replaced") {
    CHECK(replace_file("NUL", [](const Sink& sink) { CHECK(sink("x")); }));
}

TEST_CASE_METHOD(Scratch, "Neither a batch file nor a program in a relative folder is a tool") {
    const Variable path{"PATH", ".;;\"" + folder.string() + '"'};
    const fs::path before = fs::current_path();
    fs::create_directory(folder / "here");
    fs::current_path(folder / "here");
    save(folder / "here/tool.exe", "");
    save(folder / "tool.bat", "");
    CHECK_FALSE(has_tool("tool"));
    save(folder / "tool.exe", "");
    CHECK(has_tool("tool"));
    fs::current_path(before);
}
