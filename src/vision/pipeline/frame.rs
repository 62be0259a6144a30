//! The short search that a frame of a video gets. Another frame soon follows.

use super::examiner::Examiner;
use super::variants::{self, Variants};
use crate::vision::fit::{GridFit, Mesh, fit};
use crate::vision::observe::Scene;
use crate::vision::propose::passes;
use crate::vision::structure::VariantCandidate;
use crate::vision::{Picture, ReadOptions};
use crate::{Control, Stopped};

/// The corners of the most prominent grid, as `[x, y]` clockwise from the picture's top left. One of 9×9 is preferred.
///
/// It reads no digit, and so is quick enough for every frame of a video.
pub fn outline(picture: &Picture) -> Option<[[f32; 2]; 4]> {
    let mut other_size = None;
    let nine = likeliest_fits(&Scene::new(picture)).find_map(|fit| {
        other_size = other_size.or(fit.other_size().map(|_| fit.ruled.outline()));
        well_ruled_nine(fit)
    });
    Some(nine.map(|mesh| mesh.lattice.outline()).or(other_size)?.0.map(Into::into))
}

/// The first well-ruled 9×9 mesh.
pub(crate) fn first_mesh(scene: &Scene) -> Option<Mesh> {
    likeliest_fits(scene).find_map(well_ruled_nine)
}

/// The first variant, of any size.
pub(crate) fn variant_in(
    scene: &Scene,
    options: &ReadOptions,
    control: &Control,
) -> Result<Option<VariantCandidate>, Stopped> {
    /// A grid is grown twice at most.
    const MOST_RULINGS: usize = 2;
    let mut examiner = Examiner::new(scene, control, Some(Variants::new(options)));
    let is_a_grid = |fit: &GridFit| fit.ruled.rows.min(fit.ruled.columns) >= crate::rules::MIN_SIZE.into();
    for fit in likeliest_fits(scene).filter(is_a_grid).take(MOST_RULINGS) {
        variants::offer(&fit, &mut examiner)?;
        if let Some(mesh) = well_ruled_nine(fit) {
            variants::examine(mesh.lattice, &mut examiner)?;
        }
        if !examiner.variant_candidates().is_empty() {
            break;
        }
    }
    Ok(examiner.into_findings().variants.into_iter().find(|variant| !variant.is_no_sudoku()))
}

/// What the likeliest few seeds grow to.
fn likeliest_fits<'a>(scene: &'a Scene) -> impl Iterator<Item = GridFit> + 'a {
    /// One pass for dark lines and one for light.
    const PASSES: usize = 2;
    const SEEDS_A_PASS: usize = 8;
    let seeds = passes(&scene.pyramid).take(PASSES).flat_map(|pass| pass.seeds().into_iter().take(SEEDS_A_PASS));
    seeds.filter_map(|seed| fit(&scene.pyramid, &seed))
}

fn well_ruled_nine(fit: GridFit) -> Option<Mesh> {
    Some(fit).filter(GridFit::suits_a_sudoku)?.meshes.into_iter().next().filter(Mesh::is_well_ruled)
}
