#pragma once

#include "diecast/dice/formula.hpp"
#include "store/store.hpp"

#include <map>

namespace diecast::host {

/// Named numbers, such as dex = 3, which formulas can use.
class Numbers {
public:
    using Values = std::map<std::string, double, std::less<>>;

    explicit Numbers(store::Store& store);

    /// By their names in lower case.
    const Values& all() const { return values_; }

    /// Adds or changes a number, from text such as "dex = 3".
    Status set(std::string_view text);
    void remove(const std::string& name);

private:
    Status read(std::string_view text);
    void load();
    void save();

    store::Store& store_;
    Values values_;
};

/// For the parser. It refers to `values`.
dice::Names names_of(const Numbers::Values& values);

} // namespace diecast::host
