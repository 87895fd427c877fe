//! A cheating prover that needs the shuffle's private steps.

use super::*;

impl Shuffle<'_> {
    /// For a plain pass on one column whose permutation leaves its groups. It runs the product
    /// argument on other values than those in `D`, so only that argument's first equation fails.
    pub fn prove_another_product(
        &self,
        output: &Shuffled,
        witness: &Witness,
        challenge: &mut Challenge,
        rng: &mut impl CryptoRng,
        out: &mut Vec<u8>,
    ) {
        self.absorb(output, challenge);
        let r = Secret::from(Scalar::ONE);
        let positions: Vec<Secret> = witness.pi.iter().map(|&i| position(i).into()).collect();
        let A = Secret::commit(self.H, &positions, &r);
        let u = self.powers_of_u(&A, challenge);
        let mut secrets: Vec<Secret> = witness.pi.iter().map(|&i| u[i].into()).collect();
        let B = Secret::commit(self.H, &secrets, &r);
        let (y, offsets) = self.offsets(&B, challenge);
        put_points(out, [&A, &B]);
        let unmoved = (0..u.len()).map(|i| (y * position(i) + u[i] + offsets[i]).into());
        product::prove(self.H, &unmoved.collect::<Vec<_>>(), &r, challenge, rng, out);
        let products = secrets.iter().zip(&witness.rho).map(|(b, rho)| b * rho);
        let tau = products.fold(Secret::from(Scalar::ZERO), |sum, product| sum + &product);
        secrets.extend([r, tau]);
        self.statement(output, &self.key, &B, &u).prove(&secrets, challenge, rng, out);
    }
}
