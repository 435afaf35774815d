fairway_sources(sources)
add_library(fairway_render STATIC ${sources})
fairway_target(fairway_render)
target_include_directories(fairway_render PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fairway_render PUBLIC fairway_internals glad PRIVATE glm::glm)
fairway_compile_by_folder(fairway_render)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/shaders/*)
fairway_embed(fairway_render shaders ${shaders})
