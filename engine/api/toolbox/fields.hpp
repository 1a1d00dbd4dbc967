#pragma once

#include "ai/maps/flow_field.hpp"
#include "api/handles.hpp"

namespace fulcrum::api {

using FlowFieldHandle = Handle<std::shared_ptr<ai::FlowField>>;

} // namespace fulcrum::api
