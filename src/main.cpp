#include "cli/command.hpp"
#include "platform/process.hpp"

int main(int argc, char** argv) {
    diecast::platform::prepare_console();
    return static_cast<int>(diecast::cli::run(diecast::platform::arguments(argc, argv)));
}
