#pragma once

#include "base/result.hpp"
#include "base/text.hpp"

namespace fairway {

/// How much of something an input asks for.
struct Amount {
    std::size_t asked = 0;
    std::size_t limit = 0;
    std::string_view what; ///< In the plural.
};

/// The error names the first that is past its limit.
inline Result<void> check_amounts(std::initializer_list<Amount> amounts) {
    for (const auto& [asked, limit, what] : amounts) {
        if (asked > limit) {
            return fail("more than the limit of {} {}", grouped(static_cast<double>(limit)), what);
        }
    }
    return {};
}

} // namespace fairway
