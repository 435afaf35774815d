#include "warcraft/retail/hierarchy.hpp"

namespace fairway::retail {
namespace {

using State = Hierarchy::State;

/// Fills `merged` from squares of 2 by 2 `parts`. A part that is off its grid counts as blocked.
template <typename Parts, typename StateOf>
void merge_parts(const Parts& parts, const StateOf& state_of, CellTable<State>& merged) {
    const auto width = static_cast<std::size_t>(merged.size().width);
    const std::size_t known = std::min<std::size_t>(parts.size().width, 2 * width);
    std::vector<std::uint8_t> columns(2 * width);
    for (int y = 0; y < merged.size().height; ++y) {
        std::ranges::fill(columns, static_cast<std::uint8_t>(State::blocked));
        std::uint8_t* const column = columns.data();
        if (2 * y < parts.size().height) {
            const bool has_upper = 2 * y + 1 < parts.size().height;
            const auto lacking = static_cast<std::uint8_t>(has_upper ? State::none : State::blocked);
            const auto* const lower = &parts[{0, 2 * y}];
            const auto* const upper = has_upper ? &parts[{0, 2 * y + 1}] : lower;
            for (std::size_t x = 0; x < known; ++x) {
                column[x] = static_cast<std::uint8_t>(state_of(lower[x]) | state_of(upper[x]) | lacking);
            }
        }
        State* const row = &merged[{0, y}];
        for (std::size_t x = 0; x < width; ++x) {
            row[x] = static_cast<State>(column[2 * x] | column[2 * x + 1]);
        }
    }
}

int padded_blocks(int cells) {
    return (cells + 16) / cells_per_block + 1;
}

} // namespace

Hierarchy::Hierarchy(const FlagGrid& grid, BlockMask mask, std::span<const GateEntry> gates,
                     std::optional<GridSize> blocks) {
    const GridSize size =
        blocks.value_or(GridSize{padded_blocks(grid.size().width), padded_blocks(grid.size().height)});
    for (int level = 0; level <= top_level; ++level) {
        levels_.at(level) = CellTable<State>({size.width >> level, size.height >> level});
    }
    const auto state_of_cell = [mask](Channels cell) {
        return static_cast<std::uint8_t>(cell.has_any(mask.channels) ? State::blocked : State::clear);
    };
    merge_parts(grid, state_of_cell, levels_[0]);
    for (int level = 1; level <= top_level; ++level) {
        merge_parts(
            levels_.at(level - 1), [](State part) { return static_cast<std::uint8_t>(part); }, levels_.at(level));
    }
    mark_gates(gates.first(std::min(gates.size(), most_gates)));
    count_clear_levels();
}

void Hierarchy::count_clear_levels() {
    clear_levels_ = CellTable<std::uint8_t>(levels_[0].size());
    for (int level = 0; level <= top_level; ++level) {
        const CellTable<State>& squares = levels_.at(level);
        const int width = squares.size().width << level;
        for (int y = 0; width > 0 && y < squares.size().height << level; ++y) {
            const State* const states = &squares[{0, y >> level}];
            std::uint8_t* const counts = &clear_levels_[{0, y}];
            for (int x = 0; x < width; ++x) {
                counts[x] = static_cast<std::uint8_t>(counts[x] + (states[x >> level] == State::clear ? 1 : 0));
            }
        }
    }
}

// Where gates overlap the later one wins, even if it is off. That a block under a gate stays a node by itself is our
// reading: no recording has a gate.
void Hierarchy::mark_gates(std::span<const GateEntry> gates) {
    const GridSize size = levels_[0].size();
    for (const auto& [entry, exit] : gates) {
        const Block first = Block::of(entry.south_west());
        const Block last = Block::of(entry.north_east());
        for (const Cell block : CellRect::spanning({first.x, first.y}, {last.x, last.y}).clipped(size.rect())) {
            exits_[size.index(block)] = exit ? std::optional(Block::of(*exit)) : std::nullopt;
            for (int level = 1; level <= top_level; ++level) {
                if (state({block.x, block.y}, level) == State::clear) {
                    levels_.at(level)[{block.x >> level, block.y >> level}] = State::mixed;
                }
            }
        }
    }
}

std::optional<Block> Hierarchy::exit_from(Block block) const {
    const auto found = exits_.empty() ? exits_.end() : exits_.find(levels_[0].size().index({block.x, block.y}));
    return found == exits_.end() ? std::nullopt : found->second;
}

} // namespace fairway::retail
