#include "app/platform.hpp"

#include <cstdlib>

namespace fairway::app::platform {

std::filesystem::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace fairway::app::platform
