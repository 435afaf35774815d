#pragma once

#include "app/warcraft/commands/question.hpp"

/// What `route` and `explain` have in common.
namespace fairway::app::warcraft_ui {

struct RouteQuestion : MoverQuestion {
    warcraft::RouteQuery query;
};

/// Reads the one route that `options` ask about.
Result<RouteQuestion> begin_route_question(const workspace::Opened& opened, const Input& input,
                                           const RouteOptions& options);

/// Sets the answer's exit code, and the JSON fields of a route.
void report_route(RouteQuestion& question, const warcraft::Route& route);

} // namespace fairway::app::warcraft_ui
