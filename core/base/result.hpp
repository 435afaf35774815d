#pragma once

#include "fairway/basics.hpp"

#include <fmt/core.h>

#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fairway {

/// Problems that did not stop the work, one line for each.
using Warnings = std::vector<std::string>;

/// An error that converts to any `Result`.
template <typename... Arguments>
tl::unexpected<Error> fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Arguments>(arguments)...)});
}

/// Passes an error on unchanged.
inline tl::unexpected<Error> fail(const Error& error) {
    return tl::unexpected(error);
}

/// Passes an error on, naming the file or key in which it arose.
inline tl::unexpected<Error> fail_in(std::string_view where, const Error& error) {
    return fail("{}: {}", where, error.message);
}

inline constexpr const char* out_of_memory = "there is not enough memory";

/// Only a lack of memory, or a library or driver at fault, is reported by an exception.
inline Error error_from(const std::exception& trouble) {
    return {dynamic_cast<const std::bad_alloc*>(&trouble) != nullptr ? out_of_memory : trouble.what()};
}

} // namespace fairway
