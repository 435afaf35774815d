#include "app/cli/command_line.hpp"
#include "app/platform.hpp"

#include <iostream>

int main(int count, char** arguments) {
    fairway::app::platform::prepare_terminal();
    return fairway::app::run_command_line({arguments + 1, arguments + count}, std::cout, std::cerr);
}
