#pragma once

#include "app/cli/options.hpp"
#include "base/text.hpp"
#include "warcraft/object.hpp"

#include <CLI/CLI.hpp>

/// How points, numbers, movers and the like are typed. CLI11 is slow to compile, so only command_line.cpp includes
/// this.
namespace fairway::app {

/// Adds an option whose text `parse` turns into a value, or rejects. CLI11's own numbers would take "nan", and read
/// "010" as 8.
template <typename Target, typename Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Target& target, const std::string& form,
                        const std::string& expected, const Parse& parse) {
    const auto store = [&target, name, expected, parse](const std::string& text) {
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, fmt::format(R"(expected {}, found "{}")", expected, text));
        }
        if constexpr (std::is_assignable_v<Target&, decltype(value)>) {
            target = value;
        } else {
            target = *value;
        }
    };
    return command.add_option_function<std::string>(name, store)->type_name(form);
}

template <typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target, double least, double most) {
    return add_parsed(command, name, target, "NUMBER", fmt::format("a number from {} to {}", least, most),
                      [=](std::string_view text) {
                          const std::optional<double> value = parse_number(text);
                          return value >= least && value <= most ? value : std::nullopt;
                      });
}

template <typename Target>
CLI::Option* add_point(CLI::App& command, const std::string& name, Target& target) {
    return add_parsed(command, name, target, "X,Y", fmt::format("X,Y, each within {} of 0", limits::coordinate),
                      [](std::string_view text) {
                          const std::vector<std::string_view> parts = split(text, ',');
                          const std::optional<double> x = parse_number(parts.front());
                          const std::optional<double> y = parse_number(parts.back());
                          return parts.size() == 2 && x && y && is_within_limits({*x, *y})
                                     ? std::optional(TypedPoint{*x, *y})
                                     : std::nullopt;
                      });
}

template <typename Target, typename Names>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target, const Names& names) {
    return add_parsed(command, name, target, "NAME", "one of " + names.listed(),
                      [&names](std::string_view text) { return names.find(text); });
}

inline std::optional<std::vector<warcraft::ObjectClass>> parse_classes(std::string_view text) {
    std::vector<warcraft::ObjectClass> classes;
    for (const std::string_view name : split(text, ',')) {
        const auto found = warcraft::class_names.find(trimmed(name));
        if (!found) {
            return std::nullopt;
        }
        classes.push_back(*found);
    }
    return classes;
}

inline std::optional<GridSize> parse_size(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const GridSize size{parse_integer(sides.front()).value_or(0), parse_integer(sides.back()).value_or(0)};
    const bool fits =
        std::min(size.width, size.height) >= 16 && std::max(size.width, size.height) <= limits::picture_side;
    return sides.size() == 2 && fits ? std::optional(size) : std::nullopt;
}

inline void add_mover(CLI::App& command, scenario::MoverSpec& mover) {
    add_choice(command, "--move", mover.move, scenario::move_type_names)
        ->description("The movement type: " + scenario::move_type_names.listed());
    command.add_option("--unit", mover.type, "A stock or custom unit type, such as hfoo")->type_name("ID");
    add_number(command, "--radius", mover.radius, 0, limits::radius)
        ->description("Collision size; with --move it is 16, or 48 for float");
    add_parsed(command, "--footprint", mover.footprint, "N",
               fmt::format("a whole number from 1 to {}", limits::footprint_side),
               [](std::string_view text) {
                   const std::optional<int> side = parse_integer(text);
                   return side >= 1 && side <= limits::footprint_side ? side : std::nullopt;
               })
        ->description("Cells a side, in place of what the radius gives");
}

inline void add_cells_flag(CLI::App& command, bool& cells) {
    command.add_flag("--cells", cells, "Points are cell indices, and mean the cell's centre");
}

inline std::optional<std::vector<std::string>> parse_list(std::string_view text) {
    std::vector<std::string> names;
    std::ranges::transform(split(text, ','), std::back_inserter(names),
                           [](std::string_view name) { return std::string(trimmed(name)); });
    return names;
}

inline std::optional<CellRect> parse_box(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        const std::optional<int> number = parse_integer(part);
        if (!number || !is_coordinate(*number)) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    const CellRect box = numbers.size() == 4 ? CellRect{numbers[0], numbers[1], numbers[2], numbers[3]} : CellRect{};
    return box.empty() ? std::nullopt : std::optional(box);
}

/// Like `add_parsed`, for an option that may be given again and again.
template <typename Value, typename Parse>
CLI::Option* add_repeated(CLI::App& command, const std::string& name, std::vector<Value>& values,
                          const std::string& form, const Parse& parse) {
    const auto store = [&values, name, form, parse](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::optional<Value> value = parse(text);
            if (!value) {
                throw CLI::ValidationError(name, fmt::format(R"(expected {}, found "{}")", form, text));
            }
            values.push_back(*value);
        }
    };
    return command.add_option_function<std::vector<std::string>>(name, store)->type_name(form)->allow_extra_args(false);
}

} // namespace fairway::app
