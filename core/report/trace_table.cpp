#include "report/trace_table.hpp"

#include "base/escaping.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace fairway {

void TraceTable::add_unit(std::string_view id) {
    ids_.push_back(csv_field(id));
}

void TraceTable::add_row(const Row& row, int decimals) {
    fmt::format_to(std::back_inserter(waiting_), "{0},{1},{2:.{6}f},{3:.{6}f},{4:.{6}f},{5}\n", row.tick,
                   ids_[row.unit], to_thousandths(row.x), to_thousandths(row.y), to_thousandths(row.z), row.status,
                   decimals);
    if (constexpr std::size_t part_bytes = 65'536; waiting_.size() >= part_bytes) {
        flush();
    }
}

void TraceTable::flush() {
    write_(as_bytes(waiting_));
    written_bytes_ += waiting_.size();
    waiting_.clear();
}

Result<void> TraceTable::check_size() const {
    if (written_bytes_ + waiting_.size() > most_bytes_) {
        return fail("the trace is larger than the limit of {} MiB; trace fewer units, or fewer --seconds",
                    most_bytes_ >> 20U);
    }
    return {};
}

} // namespace fairway
