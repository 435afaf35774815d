#pragma once

#include "warcraft/formats/file_source.hpp"
#include "warcraft/formats/object_data.hpp"
#include "warcraft/formats/text_table.hpp"
#include "warcraft/formats/wts.hpp"

#include <array>

namespace fairway::warcraft {

enum class Subject : std::uint8_t { units, destructables, doodads, abilities, tilesets, constants };

/// The columns that fairway uses from the game's tables, as text. Facts come in layers: the built-in ones, a game
/// folder's, a map's own tables, and last its object data.
class Facts {
public:
    /// Reads what `to_text` wrote.
    static Facts from_text(std::string_view text);
    std::string to_text() const;

    const TextTable& operator[](Subject subject) const { return tables_.at(static_cast<std::size_t>(subject)); }

    /// The game's names for the files that `add_files` understands.
    static std::vector<std::string> file_names();
    /// Lays the tables among `files` over these facts. An unreadable one is left out with a warning.
    void add_files(const FoundFiles& files, Warnings& warnings);

    /// Lays the `[Misc]` section of an INI file over the game's constants.
    Result<void> add_constants(std::string_view text);

    /// Applies a map's object data. A new type starts from its base as it is before any of `types` is applied.
    /// After an error none is.
    Result<void> add_changes(Subject subject, std::span<const TypeChanges> types, const StringTable& strings);

    /// Forgets the abilities that no order uses.
    void drop_unused_abilities();

private:
    TextTable& table(Subject subject) { return tables_.at(static_cast<std::size_t>(subject)); }
    void add_sections(const TextTable& sections);
    void add_rows(Subject subject, const TextTable& rows);

    std::array<TextTable, 6> tables_;
};

/// Set in the row of every type that a map's object data touches: the stock type that it starts from.
inline constexpr std::string_view base_column = "base";

} // namespace fairway::warcraft
