#pragma once

#include "grid/channels.hpp"

#include <optional>
#include <unordered_map>

namespace fairway::retail {

inline constexpr int cells_per_block = 2; ///< Along a side.

/// A square of 2 by 2 cells, counted from the map's south-west corner. It is the unit of the coarse search.
struct Block {
    int x = 0;
    int y = 0;

    bool operator==(const Block&) const = default;

    /// A shift rounds down, also for a cell to the south or west of the map.
    static constexpr Block of(Cell cell) { return {cell.x >> 1, cell.y >> 1}; }
    constexpr Block moved(int east, int north) const { return {x + east, y + north}; }
    /// The cells of the square of `level` that holds this block.
    constexpr CellRect cells(int level = 0) const {
        const int side = cells_per_block << level;
        return {(x >> level) * side, (y >> level) * side, side, side};
    }
};

/// A way gate, as the coarse search is told of it.
struct GateEntry {
    CellRect entry;
    std::optional<Cell> exit; ///< Empty if the gate is off.
};

/// The map as the coarse search sees it: aligned squares of 1, 2, 4 and 8 blocks, each clear, blocked or mixed. A mixed
/// block cannot be entered, which is why the game misses narrow gaps.
class Hierarchy {
public:
    static constexpr int top_level = 3;
    static constexpr std::size_t most_gates = 255;

    /// Merging four squares is a bitwise or, to which `none` adds nothing.
    enum class State : std::uint8_t { none = 0, clear = 1, blocked = 2, mixed = 3 };

    /// Any of the channels of `mask` blocks a cell. The game pads the grid with blocked squares. A recording may have
    /// been made with other numbers of `blocks`.
    Hierarchy(const FlagGrid& grid, BlockMask mask, std::span<const GateEntry> gates = {},
              std::optional<GridSize> blocks = {});

    GridSize blocks() const { return levels_[0].size(); }
    /// Of the square of `level` that holds `block`. Off the grid, that is blocked.
    State state(Block block, int level) const {
        const Cell square{block.x >> level, block.y >> level};
        return levels_[level].contains(square) ? levels_[level][square] : State::blocked;
    }
    /// The level of the largest clear square that holds `block`, or -1 if the block is not clear.
    int largest_level(Block block) const {
        return clear_levels_.contains({block.x, block.y}) ? clear_levels_[{block.x, block.y}] - 1 : -1;
    }
    bool is_clear(Block block) const { return largest_level(block) >= 0; }
    /// Where the way gate over `block` leads, if there is one and it is on.
    std::optional<Block> exit_from(Block block) const;

    /// Roughly: two tables with a byte for each block, and the smaller levels.
    std::size_t bytes() const { return 3 * blocks().area() + exits_.size() * sizeof(decltype(exits_)::value_type); }

private:
    void mark_gates(std::span<const GateEntry> gates);
    void count_clear_levels();

    std::array<CellTable<State>, top_level + 1> levels_;
    CellTable<std::uint8_t> clear_levels_; ///< For each block, how many of the squares that hold it are clear.
    std::unordered_map<std::size_t, std::optional<Block>> exits_; ///< By the index of a block under a gate.
};

} // namespace fairway::retail
