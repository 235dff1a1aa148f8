#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(diecast::cli::run({argv + 1, argv + argc}));
}
