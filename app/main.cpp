#include "app/cli/command_line.hpp"

#include <iostream>

int main(int count, char** arguments) {
    return fairway::app::run_command_line({arguments + 1, arguments + count}, std::cout, std::cerr);
}
