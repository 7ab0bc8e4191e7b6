// The queue of frames to the network.
`define QUEUE spring_board_frame_queue_departures
`define SLOTS 2
`include "frame_queue.v"
