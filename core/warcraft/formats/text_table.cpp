#include "warcraft/formats/text_table.hpp"

#include "base/amounts.hpp"
#include "warcraft/limits.hpp"

namespace fairway::warcraft {

Result<void> check_table_limits(std::size_t rows, std::string_view value) {
    return check_amounts({{rows, limits::types, "types"}, {value.size(), limits::field_bytes, "bytes in a value"}});
}

} // namespace fairway::warcraft
