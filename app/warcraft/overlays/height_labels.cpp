#include "app/warcraft/overlays/overlays.hpp"

#include "app/warcraft/overlays/symbols.hpp"
#include "warcraft/layer/heights.hpp"

namespace fairway::app::warcraft_ui {
namespace {

constexpr float least_spacing = 105; ///< Design pixels.
constexpr double least_depth_shown = 20;
constexpr int farthest_label = 8; ///< Lattice steps from the middle of the view.

/// Whether the cells within `reach` world units are water with nothing on it. A large area is only sampled.
bool is_open_water(const Model& model, WorldPoint centre, WorldVector reach) {
    const GridFrame& frame = model.layer().frame();
    const CellRect cells = frame.cells_in(WorldRect::around(centre, reach * 2));
    const int stride = 1 + cells.width / 16;
    for (int y = cells.y; y < cells.y + cells.height; y += stride) {
        for (int x = cells.x; x < cells.x + cells.width; x += stride) {
            if (!model.layer().grid().contains({x, y}) ||
                model.playback.scene()->cells[{x, y}].cover != render::Cover::none ||
                model.map().relief(frame.centre({x, y})).depth() <= 0) {
                return false;
            }
        }
    }
    return true;
}

/// Depths are written in italics on the water, as on a nautical chart.
void draw_depth(const Model& model, const Canvas& canvas, WorldPoint point, ImVec2 pixel) {
    const double depth = model.map().relief(point).depth();
    const double units_per_pixel = 1 / canvas.lens.pixels_per_unit({point});
    if (depth >= least_depth_shown && is_open_water(model, point, WorldVector{px(15), px(10)} * units_per_pixel)) {
        canvas.draw.text(pixel, grouped(depth), Font::depth, render::palette::shore.faded(0.62), align::centre);
    }
}

/// Writes the height at which the chosen mover would be drawn. The water's height seldom varies, so only some labels
/// add it.
void draw_height(const Model& model, const Canvas& canvas, WorldPoint point, ImVec2 pixel, bool with_surface) {
    const Cell cell = model.layer().frame().cell_at(point);
    const warcraft::Elevation elevation = model.map().relief(point);
    const warcraft::MovePolicy& mover = model.view.overlays.mover;
    const bool stands = !mover.mask.blocks(model.layer().grid()[cell]);
    if (stands) {
        draw_symbol(canvas.draw, mover.type, pixel, px(2.5F));
        canvas.draw.rimmed_text(pixel + px(8, 0), grouped(stance_at(model.layer(), mover.type, point).z), Font::heading,
                                colour_of(mover.type), align::left);
    }
    if (with_surface && elevation.depth() > 0 && model.layer().bridges().at(cell) == nullptr) {
        canvas.draw.text(pixel + px(0, stands ? 14 : 0), "water " + grouped(elevation.wet()), Font::depth,
                         render::palette::shore.faded(0.85), align::centre);
    }
}

void add_height_label(const Model& model, Canvas& canvas, WorldPoint point, bool with_surface) {
    const Cell cell = model.layer().frame().cell_at(point);
    const std::optional<ImVec2> pixel = canvas.in_view(on_surface(model, point));
    if (!pixel || !model.layer().grid().contains(cell) || model.layer().terrain()[cell].has_all(every_channel)) {
        return;
    }
    if (model.view.overlays.heights) {
        canvas.add_filler({*pixel - px(26, 10), *pixel + px(36, 22)},
                          [=, &model, &canvas] { draw_height(model, canvas, point, *pixel, with_surface); });
    } else {
        canvas.add_filler(Box::around(*pixel, px(36, 22)),
                          [=, &model, &canvas] { draw_depth(model, canvas, point, *pixel); });
    }
}

void draw_clearance_digits(const Model& model, const Canvas& canvas, const CellTable<std::uint8_t>& sides) {
    if (canvas.lens.is_3d() || canvas.pixels_for(canvas.lens.camera().focus, cell_side) < px(14)) {
        return;
    }
    const GridFrame& frame = model.layer().frame();
    for (const Cell cell : frame.cells_in(canvas.lens.visible_area(0, 0)).clipped(sides.size().rect())) {
        if (sides[cell] > 0 && sides[cell] < warcraft::widest_retail_side) {
            canvas.draw.text(*canvas.at({frame.centre(cell)}), std::to_string(sides[cell]), Font::detail,
                             theme::white.faded(0.85), align::centre);
        }
    }
}

} // namespace

void draw_area_numbers(const Model& model, Canvas& canvas) {
    if (model.queries.areas.answered() == nullptr) {
        return;
    }
    if (model.queries.areas.answered()->question.kind == AreaKind::clearance) {
        draw_clearance_digits(model, canvas, model.queries.areas.answered()->answer.areas->numbers);
    }
    for (std::size_t number = 1;
         const routing::Regions::Summary& region : model.queries.areas.answered()->answer.regions) {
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

void draw_height_labels(const Model& model, Canvas& canvas) {
    const bool shows_depths =
        model.view.overlays.water_depth && !canvas.lens.is_3d() && model.view.overlays.area != AreaKind::clearance;
    if (!model.view.overlays.heights && !shows_depths) {
        return;
    }
    // A power of two, so that the labels keep their places while the view pans and zooms a little.
    const Spot focus = canvas.lens.camera().focus;
    const double spacing = std::exp2(std::ceil(std::log2(px(least_spacing) / canvas.lens.pixels_per_unit(focus))));
    const Cell middle{static_cast<int>(focus.at.x / spacing), static_cast<int>(focus.at.y / spacing)};
    for (const Cell place :
         CellRect::of(middle).grown(farthest_label * static_cast<int>(1 + canvas.box.size().x / px(1600)))) {
        const double stagger = (place.y & 1) * 0.5;
        const double wander = ((place.x * 5 + place.y * 3) & 7) / 28.0;
        add_height_label(model, canvas, {(place.x + stagger) * spacing, (place.y + wander) * spacing},
                         ((place.x + place.y / 2) & 1) == 0 && (place.y & 1) == 0);
    }
}

} // namespace fairway::app::warcraft_ui
