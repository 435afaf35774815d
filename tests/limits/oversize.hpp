#pragma once

#include "support/authored_maps.hpp"
#include "support/program.hpp"

#include <functional>

namespace fairway::test {

inline std::string repeated(std::string_view piece, std::size_t times) {
    std::string text(piece);
    while (text.size() < piece.size() * times) {
        text.append(text, 0, piece.size() * times - text.size());
    }
    return text;
}

/// The pieces for the numbers from 0 to `count` - 1, end to end.
inline std::string numbered(int count, const std::function<std::string(int)>& piece) {
    std::string text;
    for (int number = 0; number < count; ++number) {
        text += piece(number);
    }
    return text;
}

/// Gives the program files that are past a limit. tests/CMakeLists.txt runs these tests again under a cap on memory,
/// and most of the files would take gigabytes without their limit.
class Limits : public testing::Test {
protected:
    static void expect_said(int code, std::vector<std::string> arguments, std::string_view cause) {
        const Printed printed = run_program(std::move(arguments));
        EXPECT_EQ(printed.code, code) << cause;
        EXPECT_TRUE(mentions(printed.errors.substr(0, 2000), cause));
    }
    static void expect_refusal(std::vector<std::string> arguments, std::string_view cause) {
        expect_said(2, std::move(arguments), cause);
    }

    /// A small map, with `parts` in place of its own.
    std::string map_with(Files parts) {
        parts.merge(authoring::write_map(design_of(filled(8, 8, '.'))));
        return folder.write_folder(fmt::format("map{}", ++maps_), parts);
    }

    ScratchFolder folder;

private:
    int maps_ = 0;
};

} // namespace fairway::test
