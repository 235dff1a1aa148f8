diecast_tests(render diecast::platform diecast::render diecast::themes diecast::typeset third_party::epoxy third_party::pango)
