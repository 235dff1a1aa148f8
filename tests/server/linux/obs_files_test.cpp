#include "server/service.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;

TEST_CASE("The files for OBS are private, also once they are written again") {
    using server::ObsSource;
    using std::filesystem::perms;
    const testing::TemporaryFolder folder;
    server::Service service{{.data_folder = folder.path()}, {.on = true, .port = 0}};
    if (GENERATE(false, true))
        service.server.renew(server::Role::watch);
    for (const ObsSource source : {ObsSource::overlay, ObsSource::dice, ObsSource::list})
        CHECK(status(service.server.obs_file(source)).permissions() ==
              (perms::owner_read | perms::owner_write));
}
