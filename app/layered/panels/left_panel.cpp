#include "app/layered/panels/panels.hpp"

#include "app/layered/actions.hpp"
#include "app/layered/commands/question.hpp"
#include "app/layered/symbols.hpp"

namespace fairway::app::layered_ui {
namespace {

namespace palette = render::palette;

constexpr float row_height = 44;

void draw_outcome(const Model& model, const layered::Walk& walk, const Box& row) {
    const char* tense = model.playhead.now() < walk.end() ? "Arrives" : "Arrived";
    const bool fails = walk.explanation.has_value();
    Pen().text({row.max.x, row.min.y + px(13)},
               fmt::format("{} {}", fails ? icons::cross : icons::tick, fails ? "Blocked" : tense), Font::heading,
               fails ? theme::error : theme::good, align::right);
    Pen().text({row.max.x, row.min.y + px(31)}, fails ? "no route" : fmt::format("{} TU", walk.route.cost()),
               Font::detail, theme::dim, align::right);
}

void draw_actor_row(Model& model, std::size_t index) {
    const layered::Performer& performer = model.play().cast[index];
    const ui::Area row = ui::list_row(performer.id, row_height, model.selection == performer.id,
                                      "Click to select; double-click to go to it");
    const Pen pen;
    draw_symbol(pen, performer.actor, row.box.min + px(7, 22), px(5.5F));
    pen.text(row.box.min + px(25, 13), fitted(performer.name, Font::name, row.box.size().x - px(92)), Font::name,
             model.has_appeared(index) ? theme::text : theme::disabled);
    pen.text(row.box.min + px(25, 31), words_for(performer.actor), Font::detail, theme::dim);
    if (const layered::Walk* walk = model.walk_of(index)) {
        draw_outcome(model, *walk, row.box);
    }
    if (row.clicked) {
        model.select(performer.id);
        model.tab = Tab::route;
    }
    if (row.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        frame_selection(model);
    }
}

void draw_swatches(Box box, std::initializer_list<Colour> colours) {
    const float width = box.size().x / static_cast<float>(colours.size());
    for (const Colour colour : colours) {
        Pen().fill(box.cut_left(width), colour);
    }
}

void draw_link_legend() {
    for (std::size_t index = 0; index < link_words.words.size(); ++index) {
        const auto kind = static_cast<layered::LinkKind>(index);
        const Box line = ui::space({0, px(10)});
        const ImVec2 right(line.max.x, line.centre().y + px(4));
        Pen().text({line.min.x + px(24), right.y}, link_words[kind], Font::detail, theme::dim);
        draw_link(Pen(), kind, right - px(36, 0), right);
    }
}

void draw_legend(const Model& model, bool Layers::* layer, const Box& box) {
    if (layer == &Layers::routes) {
        Pen().fill(Box::around(box.centre(), {box.size().x, px(3)}), palette::foot);
    } else if (layer == &Layers::reach) {
        draw_swatches(box, {palette::of_band(0), palette::of_band(1), palette::of_band(2), palette::of_band(3)});
        Pen().text({box.min.x - px(8), box.centre().y}, fmt::format("0\u2013{} TU", model.budget), Font::detail,
                   theme::dim, align::right);
    } else if (layer == &Layers::entities) {
        draw_swatches(box, {palette::door, palette::breakable, palette::rotor});
    } else if (layer == &Layers::clips) {
        Pen().fill(box, palette::actor_clip.faded(0.35));
        Pen().outline(box, palette::actor_clip);
    } else if (layer == &Layers::links && model.layers.links) {
        draw_link_legend();
    }
}

} // namespace

void draw_actors_panel(Model& model) {
    constexpr float most_rows = 4.5F; // Half a row shows that the list goes on.
    const std::size_t count = model.play().cast.size();
    {
        const ui::Section top("actors heading", px(count == 0 ? 78 : 34), px(16, 0));
        ImGui::SetCursorPosY(px(12));
        ui::heading("Actors", count == 0 ? "" : std::to_string(count));
        if (count == 0) {
            ui::paragraph("Press 1 or 2 and click a floor to place an actor.");
            return;
        }
    }
    const ui::Section list("actors", px(row_height * std::min(static_cast<float>(count), most_rows) + 8), px(16, 0));
    for (std::size_t index = 0; index < count; ++index) {
        draw_actor_row(model, index);
    }
}

void draw_layers_panel(Model& model) {
    const ui::Section section("layers", 0, px(16, 4));
    ui::heading("Layers");
    for (const LayerSwitch& layer : layer_switches) {
        const std::string key = layer.key != 0 ? fmt::format(" ({})", Chord{layer.key}.name()) : "";
        draw_legend(model, layer.shown,
                    ui::check(layer.label, model.layers.*layer.shown, fmt::format("{}{}", layer.tip, key)));
    }
}

} // namespace fairway::app::layered_ui
