#pragma once

#include "workspace/run_reports.hpp"

namespace fairway::limits {

inline constexpr std::size_t trace_bytes = std::size_t{256} << 20U;

} // namespace fairway::limits

namespace fairway::workspace {

/// The text of a run's trace. It stops growing once it is past its limit.
class Trace {
public:
    explicit Trace(std::size_t most_bytes = limits::trace_bytes) : most_bytes_(most_bytes) {}

    /// One tick of a Warcraft run, or the whole of a UFO:AI one.
    template <typename Rows>
    void add(const Rows& rows) {
        if (text_.size() <= most_bytes_) {
            append_trace_rows(rows, text_);
        }
    }

    Result<ByteView> bytes() const {
        if (text_.size() > most_bytes_) {
            return fail("the trace is larger than the limit of {} MiB; trace fewer units, or fewer --seconds",
                        most_bytes_ >> 20U);
        }
        return as_bytes(text_);
    }

private:
    std::size_t most_bytes_;
    std::string text_{trace_header};
};

} // namespace fairway::workspace
