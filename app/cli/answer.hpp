#pragma once

#include "base/json_writer.hpp"
#include "base/result.hpp"
#include "workspace/html_report.hpp"

#include <cstdint>

namespace fairway::app {

/// As with `diff`.
enum class ExitCode : std::uint8_t { yes = 0, no = 1, cannot_answer = 2 };

/// What a subcommand has to say, in both of its forms.
struct Answer {
    ExitCode code = ExitCode::yes;
    Json json = Json::object();
    std::string text;
    Warnings warnings;
    std::vector<Error> errors;                      ///< About those of several inputs that could not be answered.
    std::vector<workspace::Report::Section> report; ///< Only if one was asked for.

    /// For an extra file that could not be written: the answer still stands.
    void note_failure(const Result<void>& outcome) {
        if (!outcome) {
            errors.push_back(outcome.error());
        }
    }

    template <typename... Arguments>
    void say(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        text += fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
    }
};

} // namespace fairway::app
