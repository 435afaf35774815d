#include "fuzz/target.hpp"

#include <algorithm>
#include <stdexcept>

namespace fairway::fuzz {

void require(bool kept, std::string_view promise) {
    if (!kept) {
        throw std::logic_error(fmt::format("expected that {}", promise));
    }
}

const Target& target_named(std::string_view name) {
    const auto* const found = std::ranges::find(targets, name, &Target::name);
    require(found != targets.end(), "the target exists");
    return **found;
}

} // namespace fairway::fuzz
