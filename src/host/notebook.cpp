#include "host/notebook.hpp"

namespace diecast::host {

class Notebook::State {};

Notebook::Notebook(Host& /*host*/) {}

Notebook::~Notebook() = default;

} // namespace diecast::host
