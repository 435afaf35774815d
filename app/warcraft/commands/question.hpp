#pragma once

#include "app/warcraft/commands/commands.hpp"
#include "warcraft/static_layer.hpp"

/// What the questions about a Warcraft map have in common.
namespace fairway::app::warcraft_ui {

/// The layer to ask, and an answer that already holds the warnings about it.
struct Question {
    warcraft::LayerPointer layer;
    Answer answer;
};

Result<Question> begin_question(const workspace::Opened& opened, const Input& input);

/// With `cells`, the centre of that cell.
Result<WorldPoint> world_point(const GridFrame& frame, TypedPoint typed, bool cells);

Json json_of(const warcraft::Object& object);

/// Adds `approximate` and `approximate_because`, and says so in the text.
void add_doubts(Answer& answer, const warcraft::StaticLayer& layer, std::span<const warcraft::ObjectIndex> doubts);

} // namespace fairway::app::warcraft_ui
