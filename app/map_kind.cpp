#include "app/map_kind.hpp"

#include "app/warcraft/commands/commands.hpp"
#include "app/warcraft/warcraft_inspector.hpp"

namespace fairway::app {
namespace {

const MapKind& kind_for(const workspace::WarcraftMap& /*map*/) {
    static constexpr MapKind kind{.import = warcraft_ui::import,
                                  .info = warcraft_ui::info,
                                  .cell = warcraft_ui::cell,
                                  .route = warcraft_ui::route,
                                  .explain = warcraft_ui::explain,
                                  .regions = warcraft_ui::regions,
                                  .leaks = warcraft_ui::leaks,
                                  .audit = warcraft_ui::audit,
                                  .distances = warcraft_ui::distances,
                                  .export_grid = warcraft_ui::export_grid,
                                  .diff = warcraft_ui::diff,
                                  .contrast = warcraft_ui::contrast,
                                  .prepare = warcraft_ui::prepare};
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
