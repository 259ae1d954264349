//! The core's tests, in one program so that they link once.

mod bands;
mod blind_spots;
mod catalogue;
mod causes;
mod chain_ranks;
mod chains;
mod course;
mod coverage;
mod fast_paths;
mod joint;
mod known_answers;
mod links;
mod marks;
mod mysteries;
mod neural;
mod own_files;
mod own_work;
mod power;
mod ranks;
mod readings;
mod residuals;
mod samplers;
mod saved_work;
mod shapes;
mod special_functions;
mod support;
