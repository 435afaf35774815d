#pragma once

#include "map_writer.hpp"
#include "support/drawn_maps.hpp"
#include "support/files.hpp"

/// Maps in the game's own formats, for what a scenario cannot express.
namespace fairway::test {

struct NewType {
    std::string base;
    std::string id; ///< Empty to change the stock type.
    std::map<std::string, std::string> fields;
};

/// Version 2, with every value as text.
std::string object_data(const std::vector<NewType>& types);

/// A level map with the flags of `rows`, whose sides must be whole tiles, and its south-west corner at (0, 0).
authoring::MapDesign design_of(const Rows& rows);

struct TgaForm {
    unsigned descriptor = 0; ///< 0x20 puts the top row first, and 0x10 reverses each row.
    bool run_length = false;
    bool with_alpha = false; ///< All zero.
};

/// A texture in the letters `.RGB`, top row first, with `level` for a channel that is on.
std::string tga_of(const Rows& rows, TgaForm form = {}, unsigned level = 255);

/// Draws `letter` on the cells of `area`.
Rows with(Rows rows, const CellRect& area, char letter);

} // namespace fairway::test
