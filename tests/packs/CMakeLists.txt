diecast_tests(packs diecast::packs diecast::store diecast::typeset diecast::verify)
target_compile_definitions(test_packs PRIVATE DIECAST_DOCS="${PROJECT_SOURCE_DIR}/docs")
