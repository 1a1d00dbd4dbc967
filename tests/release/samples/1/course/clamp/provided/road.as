const double topSpeed = 5; // m/s
