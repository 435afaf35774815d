#pragma once

#include "base/bytes.hpp"

#include <string>
#include <vector>

namespace fairway::limits {
inline constexpr std::size_t trace_bytes = std::size_t{2048} << 20U;
}

namespace fairway {

/// A run as a CSV table, with a row for each tick and each unit that has appeared. The rows are passed on as they are
/// made, so a long run takes no more memory than a short one.
class TraceTable {
public:
    struct Row {
        int tick = 0;
        std::size_t unit = 0; ///< The unit's index, in the order of the calls to `add_unit`.
        double x = 0;
        double y = 0;
        double z = 0;
        std::string_view status;
    };

    explicit TraceTable(ByteSink write, std::size_t most_bytes = limits::trace_bytes)
        : write_(std::move(write)), most_bytes_(most_bytes) {}

    void add_unit(std::string_view id);
    /// `decimals` is the number of digits that x, y and z get after the point.
    void add_row(const Row& row, int decimals);
    /// Fails once the table has grown past its size limit. The caller should then stop adding rows.
    Result<void> check_size() const;
    /// Passes on the last rows. Call it when the run has ended.
    void flush();

private:
    ByteSink write_;
    std::size_t most_bytes_;
    std::size_t written_bytes_ = 0;
    std::vector<std::string> ids_; ///< Escaped as CSV fields.
    std::string waiting_ = "tick,unit,x,y,z,status\n";
};

} // namespace fairway
