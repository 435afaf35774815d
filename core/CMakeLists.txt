fairway_sources(sources)
add_library(fairway_core STATIC ${sources})
add_library(fairway::core ALIAS fairway_core)
fairway_target(fairway_core)
target_include_directories(fairway_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(fairway_core PUBLIC tl::expected
                      PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fairway::file_libraries
                              fairway::lua $<BUILD_INTERFACE:utf8cpp> Threads::Threads)
fairway_compile_by_folder(fairway_core)

# The searches and their indexes rely on the vectoriser, and the simulation on inlining.
list(FILTER sources INCLUDE REGEX "/core/(grid|routing|warcraft/sim)/|/ufo/routes/reach.cpp$|/retail/hierarchy.cpp$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

# The private headers too, for the program and the tests.
add_library(fairway_internals INTERFACE)
target_include_directories(fairway_internals INTERFACE .)
target_link_libraries(fairway_internals INTERFACE fairway_core fmt::fmt)

set(parts war3map.wpm war3map.w3e war3map.doo war3mapUnits.doo war3map.w3r war3map.w3i war3map.wts)
list(TRANSFORM parts PREPEND ${PROJECT_BINARY_DIR}/harbour/ OUTPUT_VARIABLE harbour)
list(TRANSFORM parts PREPEND ${PROJECT_BINARY_DIR}/skerries/ OUTPUT_VARIABLE skerries)
set(FAIRWAY_MAKE_SAMPLES make_samples CACHE STRING "When compiling for another system: a make_samples that runs here")
add_custom_command(OUTPUT ${harbour} ${skerries} COMMAND ${FAIRWAY_MAKE_SAMPLES} ${PROJECT_BINARY_DIR}
                   DEPENDS ${FAIRWAY_MAKE_SAMPLES}
                   COMMENT "Generating the sample maps" VERBATIM)
fairway_embed(fairway_core harbour ${harbour})
fairway_embed(fairway_core skerries ${skerries})

foreach(folder runtime scenarios scripts stock)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/${folder}/*)
    fairway_embed(fairway_core ${folder} ${files})
endforeach()
