#include "viewer/viewer.hpp"

#include "io/text.hpp"
#include "viewer/page.hpp"
#include "viewer/replies.hpp"
#include "viewer/server.hpp"

namespace manystar::viewer {
namespace {

std::string reply_to(const Request& request, const std::string& first_map_reply) {
  if (request.target == "/catalogue") return catalogue_reply();
  if (request.target == "/first-map") return first_map_reply;
  try {
    if (request.target == "/generate") return generated_map_reply(Message(request.body));
    if (request.target == "/open") return uploaded_map_reply(Message(request.body));
    if (request.target == "/search") return search_reply(Message(request.body), request.abandoned);
  } catch (const Json::exception& error) {
    throw InputError(fmt::format("the request is malformed: {}", error.what()));
  }
  throw InputError("unknown request " + in_quotes(request.target));
}

}  // namespace

void run(const Map& first_map, std::string_view map_name, std::uint16_t port,
         const std::function<void(std::uint16_t port)>& on_listening) {
  const std::string first_map_reply = map_reply(first_map, map_name);
  const auto reply = [&](const Request& request) { return reply_to(request, first_map_reply); };
  serve({page(), reply, max_message_bytes}, port, on_listening);
}

}  // namespace manystar::viewer
