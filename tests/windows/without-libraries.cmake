# Lets the project be configured without the libraries that scripts/test-windows does not build. The targets that it
# builds use none of them.
foreach(name bullet curl epoxy imgui qrcodegen sdl sndfile stb)
    add_library(third_party::${name} INTERFACE IMPORTED GLOBAL)
endforeach()
