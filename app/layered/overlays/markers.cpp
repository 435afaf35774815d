#include "app/layered/overlays/overlays.hpp"

#include "app/layered/symbols.hpp"
#include "app/window/severity.hpp"

namespace fairway::app::layered_ui {
namespace {

constexpr std::size_t most_named_actors = 8;

void draw_body(const Canvas& canvas, const Figure& figure, layered::Actor actor, double opacity) {
    const float waist = figure.radius * (actor.size == layered::ActorSize::small ? 0.45F : 1);
    const auto trunk = [&](float margin, Colour colour) {
        canvas.pen.polygon(std::array{figure.head - ImVec2(waist + margin, 0), figure.head + ImVec2(waist + margin, 0),
                                      figure.feet + ImVec2(figure.radius + margin, margin),
                                      figure.feet + ImVec2(-figure.radius - margin, margin)},
                           colour.faded(opacity));
    };
    trunk(px(1.5F), theme::ink);
    trunk(0, colour_of(actor.size).lit(0.78));
}

void draw_actor(const Model& model, Canvas& canvas, std::size_t performer, const Figure& figure) {
    const layered::Performer& shown = model.play().cast[performer];
    const int level = model.play().cell_at(performer, model.playhead.now()).z;
    const double opacity = opacity_on(model, level);
    const bool is_selected = model.selected() == performer;
    if (is_selected) {
        const Spot feet = render::spot_of(model.play().feet_at(performer, model.playhead.position()));
        const std::vector<ImVec2> ring =
            canvas.circle(feet, (1.45 * figure.radius + px(2)) / canvas.pixels_for(feet, 1));
        canvas.pen.polyline(ring, theme::ink, 4);
        canvas.pen.polyline(ring, theme::white, 2);
    }
    const bool is_pawn = canvas.lens.is_3d() && shown.actor.size == layered::ActorSize::small;
    if (canvas.lens.is_3d()) {
        draw_body(canvas, figure, shown.actor, opacity);
    }
    draw_symbol(canvas.pen, shown.actor, figure.head, figure.radius * (is_pawn ? 0.8F : 1), opacity);
    canvas.reserve(Box::spanning(figure.feet, figure.head).grown(figure.radius));
    if (is_selected || model.play().cast.size() <= most_named_actors) {
        const std::string stance = shown.actor.stance == layered::Stance::crouched ? "crouched" : "";
        canvas.add_label(figure.head, {.title = shown.name,
                                       .note = level != model.level ? fmt::format("level {}", level) : stance,
                                       .clearance = figure.radius + px(6)});
    }
}

} // namespace

void draw_spawns(const Model& model, Canvas& canvas) {
    constexpr Names<layered::SpawnKind, 5> letters{{"H", "A", "C", "P", "2"}};
    for (const layered::Spawn& spawn : model.map().spawns) {
        const layered::Position cell = model.world()->table(layered::ActorSize::small).landing(spawn.marker);
        const Spot feet = feet_of(model, layered::ActorSize::small, cell);
        const std::optional<ImVec2> pixel = canvas.in_view(feet);
        if (!pixel || cell.z > model.level || floor_height(model, feet.at) > feet.z + layered::quant_units) {
            continue;
        }
        const float radius = std::min(canvas.pixels_for(feet, 11), px(8));
        const Colour colour = spawn.kind == layered::SpawnKind::alien ? render::palette::amph : theme::text;
        canvas.pen.disc(*pixel, radius, theme::ink.faded(0.7));
        if (radius >= px(6)) {
            canvas.pen.text(*pixel, letters[spawn.kind], Font::heading, colour, align::centre);
        } else {
            canvas.pen.disc(*pixel, radius / 2, colour);
        }
    }
}

void draw_fixtures(const Model& model, Canvas& canvas, const layered::Fixture* hovered) {
    for (const layered::Fixture& fixture : model.map().fixtures) {
        const std::optional<ImVec2> badge = badge_of(model, canvas, fixture);
        if (!badge) {
            continue;
        }
        const Colour colour = render::palette::of_fixture(fixture.kind);
        canvas.pen.disc(*badge, px(9), theme::ink.faded(0.9));
        canvas.pen.ring(*badge, px(9), &fixture == hovered ? theme::white : colour, 1.3F);
        canvas.pen.text(*badge, icon_of(fixture), Font::detail, colour, align::centre);
        canvas.reserve(Box::around(*badge, px(18, 18)));
        if (fixture.kind == layered::FixtureKind::rotating && &fixture != hovered) {
            canvas.add_label(*badge, {.title = fixture.name(), .clearance = px(12)});
        }
    }
}

void draw_findings(const Model& model, Canvas& canvas) {
    const Result<layered::Review>* review = model.review();
    if (review != nullptr && *review && (model.layers.findings || model.tab == Tab::audit)) {
        for (const layered::Finding& finding : (*review)->findings) {
            if (const std::optional<ImVec2> pixel = canvas.in_view(feet_of(model, finding.size, finding.at))) {
                const double opacity = opacity_on(model, finding.at.z);
                canvas.pen.disc(*pixel, px(11), theme::ink.faded(0.9 * opacity));
                canvas.pen.text(*pixel, severity_icon(finding.severity), Font::body,
                                severity_colour(finding.severity).faded(opacity), align::centre);
            }
        }
    }
    if (model.finding() && model.finding()->cause) {
        draw_refusal(model, canvas, model.finding()->size, *model.finding()->cause);
    }
}

void draw_actors(const Model& model, Canvas& canvas) {
    for (std::size_t performer = 0; performer < model.play().cast.size(); ++performer) {
        if (const std::optional<Figure> figure = figure_of(model, canvas, performer)) {
            draw_actor(model, canvas, performer, *figure);
        }
    }
}

} // namespace fairway::app::layered_ui
