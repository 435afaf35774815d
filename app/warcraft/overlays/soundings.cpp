#include "app/warcraft/overlays/overlays.hpp"
#include "app/warcraft/symbols.hpp"
#include "warcraft/heights.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr float least_spacing = 105; ///< Pixels of the design.
constexpr double least_depth_shown = 20;
constexpr int farthest_sounding = 8; ///< Lattice steps from the middle of the view.

/// Depths lie in italics on the water, as on a chart. With the heights layer, each place gives the height at which the
/// chosen mover would be drawn there, and here and there the water's surface, which seldom varies.
void draw_sounding(const Model& model, const Canvas& canvas, WorldPoint point, bool with_surface) {
    const Cell cell = model.layer().frame().cell_at(point);
    const std::optional<ImVec2> pixel = canvas.at(on_surface(model, point));
    if (!pixel || !model.layer().grid().contains(cell) || model.layer().terrain()[cell].has_all(every_channel) ||
        !canvas.is_free(Box::around(*pixel, px(56, 30)))) {
        return;
    }
    const warcraft::Elevation elevation = model.map().relief(point);
    const warcraft::MovePolicy& mover = model.layers.mover;
    if (!model.layers.heights) {
        if (elevation.depth() >= least_depth_shown && model.scene()->cells[cell].cover == render::Cover::none) {
            canvas.pen.text(*pixel, grouped(elevation.depth()), Font::sounding, render::palette::shore.faded(0.62),
                            align::centre);
        }
        return;
    }
    const bool stands = !mover.mask.blocks(model.layer().grid()[cell]);
    if (stands) {
        draw_symbol(canvas.pen, mover.type, *pixel, px(2.5F));
        canvas.pen.rimmed_text(*pixel + px(8, 0), grouped(stance_at(model.layer(), mover.type, point).z), Font::heading,
                               colour_of(mover.type), align::left);
    }
    if (with_surface && elevation.depth() > 0 && model.layer().bridge_at(cell) == nullptr) {
        canvas.pen.text(*pixel + px(0, stands ? 14 : 0), "water " + grouped(elevation.wet()), Font::sounding,
                        render::palette::shore.faded(0.85), align::centre);
    }
}

void draw_clearance_digits(const Model& model, const Canvas& canvas, const CellTable<std::uint8_t>& sides) {
    if (canvas.lens.is_3d() || canvas.pixels_for(canvas.lens.camera().focus, cell_side) < px(14)) {
        return;
    }
    const GridFrame& frame = model.layer().frame();
    for (const Cell cell : frame.cells_in(canvas.lens.visible_area(0, 0)).clipped(sides.size().rect())) {
        if (sides[cell] > 0 && sides[cell] < warcraft::widest_retail_side) {
            canvas.pen.text(*canvas.at({frame.centre(cell)}), std::to_string(sides[cell]), Font::detail,
                            theme::white.faded(0.85), align::centre);
        }
    }
}

} // namespace

void draw_area_numbers(const Model& model, Canvas& canvas) {
    if (model.areas() == nullptr) {
        return;
    }
    if (model.areas()->question.kind == AreaKind::clearance) {
        draw_clearance_digits(model, canvas, model.areas()->answer.areas->numbers);
    }
    for (std::size_t number = 1; const routing::Regions::Summary& region : model.areas()->answer.regions) {
        const Spot spot = on_surface(model, model.layer().frame().centre(region.inside));
        const float side = canvas.pixels_for(spot, std::sqrt(static_cast<double>(region.size)) * cell_side);
        const std::string words =
            side > px(110) ? fmt::format("{} \u00b7 {}", number, counted(region.size, "cell")) : std::to_string(number);
        const std::optional<ImVec2> pixel = canvas.in_view(spot);
        if (pixel && side > px(20)) {
            canvas.write_if_free(*pixel, words, theme::text);
        }
        ++number;
    }
}

void draw_soundings(const Model& model, const Canvas& canvas) {
    if (!model.layers.heights && (!model.layers.water_depth || canvas.lens.is_3d())) {
        return;
    }
    // A power of two, so that soundings keep their places while the view pans and zooms a little.
    const Spot focus = canvas.lens.camera().focus;
    const double spacing = std::exp2(std::ceil(std::log2(px(least_spacing) / canvas.lens.pixels_per_unit(focus))));
    const Cell middle{static_cast<int>(focus.at.x / spacing), static_cast<int>(focus.at.y / spacing)};
    for (const Cell place :
         CellRect::of(middle).grown(farthest_sounding * static_cast<int>(1 + canvas.box.size().x / px(1600)))) {
        const double stagger = (place.y & 1) * 0.5;
        const double wander = ((place.x * 5 + place.y * 3) & 7) / 28.0;
        draw_sounding(model, canvas, {(place.x + stagger) * spacing, (place.y + wander) * spacing},
                      ((place.x + place.y / 2) & 1) == 0 && (place.y & 1) == 0);
    }
}

} // namespace fairway::app::warcraft_ui
