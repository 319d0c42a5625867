#pragma once

namespace berm {

// What vehicles and scenarios may pass around but never look into. Their headers name these and
// include none of them, so a change to the solver rebuilds the solver alone.
class CuttingEdge;
class GrainMill;
class GroundWalls;
class Plating;
class Shell;
struct GrainRange;
struct GrainSet;
struct WallContact;

}  // namespace berm
