#pragma once

#include "base/geometry.hpp"
#include "base/result.hpp"

#include <gtest/gtest.h>

#include <ostream>
#include <stdexcept>

namespace fairway {

inline void PrintTo(Cell cell, std::ostream* out) {
    *out << "cell (" << cell.x << ", " << cell.y << ")";
}
inline void PrintTo(WorldPoint point, std::ostream* out) {
    *out << "(" << point.x << ", " << point.y << ")";
}

namespace test {

/// The value of a result that must be one. Otherwise the test fails with the error's message.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <typename T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

inline testing::AssertionResult mentions(std::string_view text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != std::string_view::npos) << '"' << part << "\" in: " << text;
}

} // namespace test
} // namespace fairway
