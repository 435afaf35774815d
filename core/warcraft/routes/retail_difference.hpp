#pragma once

#include "warcraft/routes/query_table.hpp"

/// What an answer under the contract must add, if it would be another under the retail rules. Each result is a
/// sentence, or is empty if nothing differs or the layer has the retail rules already.
namespace fairway::warcraft {

std::string retail_difference(const StaticLayer& layer, const RouteQuery& query, const Route& route);
std::string retail_difference(const StaticLayer& layer, Cell cell);
/// It tells only whether the routes arrive, which needs no search.
std::string retail_difference(const StaticLayer& layer, std::span<const TableAnswer> answers);
/// For an answer about the whole map.
std::string retail_difference(const StaticLayer& layer);

} // namespace fairway::warcraft
