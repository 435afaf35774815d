#pragma once

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

namespace fairway::test {

inline constexpr std::string_view river_scenario = R"({"fairway": 1,
  "map": {"rows": ["..~~~..", "..~~~..", "..~~~..", "..~~~..", "..~~~.."]},
  "objects": [{"id": "span", "at": [112, 80], "walkable": true, "texture": {"rows": ["MMMMM", "BBBBB", "MMMMM"]}}],
  "units": [{"id": "=<scout>", "move": "foot", "radius": 8, "at": [16, 80]}],
  "orders": [{"units": ["=<scout>"], "order": "move", "to": [208, 80]}],
  "checks": [{"unit": "=<scout>", "status": "arrived", "within": 5}]})";

class CommandLine : public testing::Test {
protected:
    /// Splits `line` at spaces. RIVER stands for the scenario above, and @NAME for a scratch file.
    Printed run(std::string_view line) const {
        std::vector<std::string> arguments;
        for (const std::string_view word : split(line, ' ')) {
            arguments.push_back(word.starts_with('@') ? folder / std::string(word.substr(1))
                                                      : std::string(word == "RIVER" ? file : word));
        }
        return run_program(arguments);
    }

    /// Expects the JSON answer to hold at least what `expected` does.
    void expect_answer(const std::string& line, int code, std::string_view expected) const {
        const Printed printed = run(line + " --json");
        EXPECT_EQ(printed.code, code) << printed.errors;
        const nlohmann::json answer = nlohmann::json::parse(printed.out);
        const nlohmann::json wanted = nlohmann::json::parse(expected);
        for (const auto& [pointer, value] : wanted.items()) {
            EXPECT_EQ(answer.at(nlohmann::json::json_pointer("/" + pointer)), value) << pointer;
        }
    }

    ScratchFolder folder;
    std::string file = folder.write("river.json", river_scenario);
};

} // namespace fairway::test
