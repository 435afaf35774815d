// Asks how a soldier, a ship and an amphibian cross a strait. An engine would pass its own grid, and compare answers.
#include <fairway/map.hpp>

#include <iostream>
#include <tuple>

int main() {
    constexpr std::uint8_t land = 0x40; // nowater
    constexpr std::uint8_t sea = 0x0A;  // nowalk and nobuild
    const std::vector<std::uint8_t> cells{land, land, sea, sea, sea, land, land};
    const fairway::Result<fairway::PathingMap> map = fairway::PathingMap::from_bytes(7, 1, cells);
    if (!map) {
        std::cerr << map.error().message << '\n';
        return 1;
    }

    using enum fairway::MoveType;
    for (const auto& [name, move, start] : {std::tuple{"foot", foot, 0}, {"float", floating, 2}, {"amph", amph, 0}}) {
        const fairway::Result<fairway::RouteAnswer> route =
            map->route({.move = move, .radius = 8, .from = map->centre_of({start, 0}), .to = map->centre_of({6, 0})});
        if (!route || !route->end_cell) {
            std::cerr << name << ": " << (route ? "cannot start" : route.error().message) << '\n';
            return 1;
        }
        std::cout << name << (route->status == fairway::RouteStatus::reached ? " reaches" : " stops at") << " cell "
                  << route->end_cell->x << " at a cost of " << route->cost << '\n';
    }
}
