#pragma once

#include "workspace/run.hpp"

namespace fairway::workspace {

inline constexpr std::string_view trace_header = "tick,unit,x,y,z,status\n";

/// Appends a CSV row for each unit that has appeared.
void append_trace_rows(const sim::World& world, std::string& trace);

/// Appends a row for each time unit and each actor that has appeared. Its x, y and z are a cell.
void append_trace_rows(const LayeredRun& run, std::string& trace);

/// How one scenario fared: its verdicts, or why it could not be run.
struct Suite {
    std::string name;
    Result<std::vector<Verdict>> verdicts;
};

/// JUnit XML, with a test suite for each scenario and a test case for each check.
std::string junit_report(std::span<const Suite> suites);

} // namespace fairway::workspace
