# Compiles files into `target`, where `fairway::embedded::<name>()` returns them by file name.
# The same file is the script that writes the source, at build time.
function(fairway_embed target name)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    add_custom_command(
        OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${source} "-DFILES=${ARGN}"
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
    set(index 0)
    foreach(path IN LISTS FILES)
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        cmake_path(GET path FILENAME file_name)
        string(APPEND arrays "static const std::uint8_t ${NAME}_${index}[] = {${bytes}};\n")
        string(APPEND entries "        {\"${file_name}\", ${NAME}_${index}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE ${OUTPUT} "#include \"base/embedded.hpp\"

namespace fairway::embedded {
${arrays}
EmbeddedFiles ${NAME}() {
    static const EmbeddedFile files[] = {
${entries}    };
    return files;
}
}
")
endif()
