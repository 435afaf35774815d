#pragma once

#include "warcraft/analysis/vocabulary.hpp"

namespace fairway::analysis {

/// The level of the water at `point`, in world units, or that of the ground if it is dry.
inline double water_level_at(const StaticLayer& layer, WorldPoint point) {
    return layer.map().relief(point).wet();
}

/// The step costs for `find_breach`: what it costs to clear each object or terrain cell that blocks a step.
class ClearingCosts {
public:
    /// `layer` must outlive this object. The level of the water is taken at the query's start.
    ClearingCosts(const StaticLayer& layer, const RouteQuery& query);

    /// Only the cells that the step newly covers count, and an object only when the step first meets it.
    std::optional<int> operator()(Cell from, Cell to) const;

private:
    using Owner = std::uint16_t; ///< 0 for none. Two objects may share a number, which only makes a cost inexact.

    int cost_of_ground(Cell cell) const;
    bool is_under(const CellRect& square, Owner owner) const;

    const StaticLayer& layer_;
    FlagGrid bare_;
    MovePolicy policy_;
    double water_level_;
    CellTable<Owner> owners_;
};

} // namespace fairway::analysis
