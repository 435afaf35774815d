#pragma once

#include "base/result.hpp"
#include "grid/channels.hpp"

/// The formats of Nathan Sturtevant's grid benchmarks.
namespace fairway::warcraft {

/// Each goes by the file's first word.
bool is_moving_ai_map(std::string_view text);
bool is_moving_ai_queries(std::string_view text);

/// Reads a `.map`: `.` and `G` are land, `S` shallows, `W` deep water, and all else rock.
Result<FlagGrid> parse_moving_ai_map(std::string_view text);

struct MovingAiQuery {
    Cell start; ///< From the south-west, though the file counts rows from the top.
    Cell goal;
    double length = 0; ///< As listed: 1 a straight step, and the square root of 2 a diagonal.
};

/// Reads a `.scen` that belongs to a map of `size`.
Result<std::vector<MovingAiQuery>> parse_moving_ai_queries(std::string_view text, GridSize size);

} // namespace fairway::warcraft
