#pragma once

#include "app/cli/command_line.hpp"

#include <sstream>

namespace fairway::test {

struct Printed {
    int code = 0;
    std::string out;
    std::string errors;
};

/// Runs the program in this process.
inline Printed run_program(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    const int code = app::run_command_line(std::move(arguments), out, errors);
    return {code, out.str(), errors.str()};
}

} // namespace fairway::test
