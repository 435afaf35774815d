#include "app/map_kind.hpp"

#include "app/warcraft/commands/commands.hpp"
#include "app/warcraft/warcraft_inspector.hpp"

namespace fairway::app {
namespace {

const MapKind& kind_for(const workspace::WarcraftMap& /*map*/) {
    static constexpr MapKind kind{warcraft_ui::import, warcraft_ui::info,    warcraft_ui::cell,
                                  warcraft_ui::route,  warcraft_ui::regions, warcraft_ui::prepare};
    return kind;
}

} // namespace

const MapKind& kind_of(const workspace::AnyMap& map) {
    return std::visit([](const auto& known) -> const MapKind& { return kind_for(known); }, map);
}

Result<workspace::Opened> open_input(const Input& input, const Progress& progress) {
    Result<workspace::Opened> opened = workspace::open(input.location, {input.game_folder, progress});
    for (std::size_t index = 0; opened && index < input.imports.size(); ++index) {
        if (const Result<void> imported = kind_of(opened->map).import(*opened, input.imports[index]); !imported) {
            return fail(imported.error());
        }
    }
    return opened;
}

} // namespace fairway::app
